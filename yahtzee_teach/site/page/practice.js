// The practice page: the lessons to draw on, and one question at a time.

import { copyOf } from "./cards.js";
import { byId, say, send } from "./page.js";

const lessons = byId("lessons");

async function act(request) {
  const reply = await send({ is_practice: true, ...request }, act);
  if (!reply) return;
  byId("work").hidden = false;
  for (const [place, { number, title, is_ticked, tally }] of reply.lessons.entries()) {
    const label = lessons.children[place] ?? lessons.appendChild(copyOf("lesson"));
    label.querySelector("input").value = number;
    if (request.action !== "tick") label.querySelector("input").checked = is_ticked;
    label.querySelector("b").textContent = title;
    label.querySelector("small").textContent = tally;
  }
  const ticked = reply.lessons.filter(({ is_ticked }) => is_ticked).map(({ number }) => number);
  byId("ticked").textContent = ticked.join(", ") || "none";
  if (reply.news) byId("choosing").open = true;
  say("no-question", reply.news);
  if (request.action === "next" && !reply.news) byId("cards").querySelector("h2").focus();
}

lessons.onchange = () => {
  const ticked = [...lessons.querySelectorAll(":checked")].map(({ value }) => value);
  act({ action: "tick", lessons: ticked });
};
byId("next").onclick = () => act({ action: "next" });

if (!window.yahtzeeProblem) act({ action: "open" });
