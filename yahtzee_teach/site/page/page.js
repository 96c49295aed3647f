// What homework and practice have in common: asking the checker, and showing what it says.

import { Question } from "./cards.js";
import { ask } from "./checker.js";

export const byId = (id) => document.getElementById(id);
const main = document.querySelector("main");
const SLOW = 30_000; // milliseconds
let questions = [];
let owner; // the homework and pupil that those belong to
let hasLoaded = false;
let waiting = 0; // requests
setTimeout(() => (byId("slow").hidden = false), SLOW);

export function say(id, text = "") {
  byId(id).textContent = text;
  if (text) byId(id).scrollIntoView({ block: "nearest" });
}

function showCards(reply, request, askedAt, press) {
  if (owner !== `${reply.fragment} ${reply.pupil}`) questions = [];
  owner = `${reply.fragment} ${reply.pupil}`;
  const isNew = !questions.length;
  for (const [place, card] of reply.cards.entries()) {
    const question = (questions[place] ??= new Question(place + 1, press));
    const isPressed = request.number === place + 1;
    question.show(card, askedAt, ...(isPressed ? [request.action, reply.said] : []));
  }
  if (isNew) byId("cards").replaceChildren(...questions.map(({ node }) => node));
}

/** The checker's reply, once its cards are shown, or null if it failed. */
export async function send(request, press) {
  const askedAt = performance.now();
  main.dataset.waiting = Boolean(++waiting);
  try {
    const reply = await ask(request);
    hasLoaded = true;
    byId("failed").hidden = true;
    if (reply.cards) showCards(reply, request, askedAt, press);
    return reply;
  } catch (error) {
    console.error(error);
    const notice = byId(hasLoaded ? "failed" : "not-loaded");
    notice.hidden = false;
    notice.scrollIntoView({ block: "nearest" });
    return null;
  } finally {
    byId("loading").hidden = true;
    main.dataset.waiting = Boolean(--waiting);
  }
}
