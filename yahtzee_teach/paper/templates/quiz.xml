<?xml version="1.0" encoding="UTF-8"?>
{% macro field(tag, markdown) %}<{{ tag }} format="html"><text>{{ html(markdown) }}</text></{{ tag }}>{% endmacro %}
{% set otherwise = "Go through your steps again. If you rounded on the way, keep every digit until the last step." %}
<quiz>
{% if origin %}
<!-- {{ origin }} -->
{% endif %}
{# A path with no $course$ goes into whichever question bank is open, in every version of Moodle. #}
{% for (lesson, original), questions in categories.items() %}
<question type="category"><category><text>top/Yahtzee Odds/{{ lesson.number }} {{ lesson.title | replace("/", "//") }}/{{ original.heading }}</text></category></question>
{% for question in questions %}
{% set problem = question.problem %}
{% set kind = answers.kind(problem) %}
<question type="{{ {'Number': 'numerical', 'Fill': 'cloze'}.get(kind, 'multichoice') }}">
<name><text>Lesson {{ lesson.number }}, {{ question.heading | lower }}, variant {{ loop.index }}</text></name>
{% if kind in ("Choice", "Hold") %}
{{ field("questiontext", problem.prompt.rpartition("\n\n")[0] if kind == "Choice" else problem.prompt) }}
<single>true</single><shuffleanswers>0</shuffleanswers><answernumbering>abc</answernumbering>
{% for option in options(problem) %}
<answer fraction="{{ 100 * option.right }}" format="html"><text>{{ html(option.text) }}</text>{{ field("feedback", option.feedback) }}</answer>
{% endfor %}
{% else %}
{% set figures, known = boxes(problem) %}
{% set how = "Type a plain decimal, with no fraction or % sign. Round only at the end, to at least " ~ figures ~ " significant figures." if figures else "Type a whole number, with no commas." %}
{% set prompt = problem.prompt ~ "\n\n*" ~ how ~ "*" %}
{% if kind == "Fill" %}
<questiontext format="html"><text>{{ html(prompt) }}
{% for key, box in known.items() %}
&lt;p&gt;{{ (problem.headings[0] ~ " " if (key | string)[0].isdigit()) | forceescape | forceescape }}{{ key | forceescape | forceescape }}: {1:NUMERICAL:
{%- for option in box %}%{{ 100 * option.right }}%{{ option.text }}:{{ option.tolerance }}#{{ cloze(option.feedback) }}~{% endfor -%}
%0%*#{{ otherwise }}}&lt;/p&gt;
{% endfor %}
</text></questiontext>
{% else %}
{{ field("questiontext", prompt) }}
{% for option in known[none] %}
<answer fraction="{{ 100 * option.right }}"><text>{{ option.text }}</text><tolerance>{{ option.tolerance }}</tolerance>{{ field("feedback", option.feedback) }}</answer>
{% endfor %}
<answer fraction="0"><text>*</text><tolerance>0</tolerance>{{ field("feedback", otherwise) }}</answer>
{% endif %}
{% endif %}
{{ field("generalfeedback", problem.working ~ "\n\n**Answer:** " ~ (problem.answer_text if kind == "Choice" else answers.written(problem) | join("; "))) }}
<defaultgrade>1</defaultgrade><penalty>0.25</penalty>
{% for hint in problem.hints %}
{% if kind == "Fill" %}
{# Between tries Moodle hides each gap's own feedback, so the hint has to carry it. #}
<hint format="html"><text>{{ html(hint) }}{{ diagnoses(problem) }}</text><shownumcorrect/><clearwrong/></hint>
{% else %}
{{ field("hint", hint) }}
{% endif %}
{% endfor %}
</question>
{% endfor %}
{% endfor %}
</quiz>
