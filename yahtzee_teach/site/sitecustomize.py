"""The first thing that the browser's Python runs: it makes the standard library import sooner.

Pyodide keeps that library as source in a zip. Python compiles a module from a zip twice, the first
time only to learn its file's name, which is plain without compiling it.
"""

from zipimport import zipimporter


def file_name(importer: zipimporter, module: str) -> str:
    ending = "/__init__.py" if importer.is_package(module) else ".py"
    return f"{importer.archive}/{importer.prefix}{module.rpartition('.')[2]}{ending}"


if __name__ == "sitecustomize":
    zipimporter.get_filename = file_name  # type: ignore[assignment,method-assign]
