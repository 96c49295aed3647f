// Says why the site cannot work, where it cannot. Old browsers must be able to read this file.
(function () {
  function isModern() {
    try {
      new RegExp("(?<=a)b");
      return Boolean(WebAssembly.Tag && [].toSorted && window.Worker);
    } catch (error) {
      return false;
    }
  }

  function canStore() {
    try {
      return Boolean(window.indexedDB && window.localStorage);
    } catch (error) {
      return false;
    }
  }

  // The pupil's page is plain: it says nothing of Python, and can do without storage.
  var isPlain = document.currentScript.hasAttribute("data-plain");
  var problem = "";
  if (location.protocol === "file:") {
    problem = "The workbook cannot run from a folder, but only from a web server. Ask your " +
      "teacher for the link.";
    if (!isPlain) {
      problem += " Teachers: put this folder on a web server, or try it with “python start.py " +
        "teach web --serve”.";
    }
  } else if (!isModern()) {
    problem = "This browser cannot run the workbook: it is too old, or WebAssembly is switched " +
      "off. Update it, or open the same link in an up-to-date Chrome, Edge, Firefox or Safari.";
  } else if (!isPlain && !canStore()) {
    problem = "This browser will not let the lessons save your work. Allow cookies and site " +
      "data for this site, then load the page again.";
  }
  window.yahtzeeProblem = problem;
  if (!problem) return;

  document.addEventListener("DOMContentLoaded", function () {
    var notice = document.createElement("p");
    notice.setAttribute("role", "alert");
    notice.style.cssText = "position:relative;z-index:20000;margin:0;padding:1em;color:#111;" +
      "background:#fff3cd;border:2px solid #c85200;font:1.1rem/1.5 sans-serif";
    notice.textContent = problem;
    document.body.insertBefore(notice, document.body.firstChild);
    if (isPlain) document.querySelector("main").hidden = true;
  });
})();
