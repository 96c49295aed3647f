// The homework page: whose work it is, handing it in, and carrying on from a file.

import { copyOf } from "./cards.js";
import { byId, say, send } from "./page.js";
import { keep, stored, watch } from "./storage.js";

const MOST_BYTES = Number(byId("file").dataset.limit);
const nameBox = byId("name");
let view = null; // the last reply that had questions
let isCorrecting = false;

async function act(request) {
  const fragment = request.action === "open" ? location.hash.slice(1) : (view?.fragment ?? "");
  const reply = await send({ fragment, pupil: view?.pupil, ...request }, act);
  if (reply?.cards) show(reply);
  return reply ?? {};
}

function show(reply) {
  const isOther = reply.name_key !== view?.name_key;
  const isTyping = view ? !isOther && document.activeElement === nameBox : nameBox.value.trim();
  view = reply;
  if (isOther) isCorrecting = false;
  if (!isTyping) nameBox.value = view.name;
  if (isOther || view.has_changed) byId("sent").hidden = true;
  if (isOther || (view.news && view.news !== byId("news").textContent)) say("news", view.news);
  byId("heading").textContent = view.heading;
  document.title = `${view.heading} · Yahtzee Odds`;
  byId("score").textContent = view.score;
  byId("changed").hidden = !view.has_changed;
  for (const id of ["pupil", "work", "carry-on"]) byId(id).hidden = false;
  showPupil();
}

/** Once there are answers, the name is no longer a box, so that the next pupil starts afresh. */
function showPupil() {
  const isFixed = view.is_named && !isCorrecting && document.activeElement !== nameBox;
  byId("naming").hidden = isFixed;
  byId("named").hidden = !isFixed;
  byId("whose").textContent = view.name;
  byId("renaming").hidden = !isCorrecting;
  byId("afresh").hidden = !(view.is_named || view.cards.some(({ typed }) => typed.join("")));
  const buttons = view.others.map(({ pupil, label }) => {
    const item = copyOf("other");
    item.firstElementChild.textContent = label;
    item.firstElementChild.onclick = () => act({ action: "switch", pupil }).then(toTop);
    return item;
  });
  byId("others").hidden = !buttons.length;
  byId("others").querySelector("ul").replaceChildren(...buttons);
}

const toTop = () => byId("heading").focus();

function saveName() {
  if (view) keep(view.name_key, JSON.stringify(nameBox.value));
  say("not-sent");
}

async function open() {
  // Someone who has been here before should not type a name until they see whose work this is.
  byId("pupil").hidden = Object.values(stored()).includes(JSON.stringify(location.hash.slice(1)));
  const { cards, refused } = await act({ action: "open", pupil: null });
  if (!cards) {
    view = null;
    nameBox.value = "";
    byId("pupil").hidden = byId("work").hidden = true;
    byId("carry-on").hidden = !refused;
    return say("news", refused);
  }
  const typed = nameBox.value; // while the page was loading
  if (typed.trim() === view.name) return;
  if (view.is_named) {
    await act({ action: "afresh" });
    nameBox.value = typed;
  }
  saveName();
}

function download(file) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  return "downloaded";
}

async function share(file) {
  if (!navigator.canShare?.({ files: [file] })) return download(file);
  try {
    await navigator.share({ files: [file] });
    return "shared";
  } catch (error) {
    return error.name === "AbortError" ? "cancelled" : download(file);
  }
}

async function copy(_, code) {
  try {
    await navigator.clipboard.writeText(code);
    return "copied";
  } catch {
    return "to-copy"; // there is no clipboard over plain HTTP
  }
}

async function handIn(deliver) {
  const site = new URL(".", location.href).href;
  const { file, code, notes, refused } = await act({ action: "hand in", site });
  byId("sent").hidden = true;
  say("not-sent", refused);
  if (refused && !view.name) nameBox.focus();
  if (!file) return;
  const outcome = await deliver(new File([file.text], file.name, { type: "text/plain" }), code);
  const message = copyOf(outcome);
  message.querySelector("q")?.append(file.name);
  message.append(` ${notes}`);
  byId("code").value = code;
  byId("code").parentNode.hidden = deliver !== copy;
  byId("outcome").replaceChildren(message);
  byId("sent").hidden = false;
  if (outcome === "to-copy") byId("code").select();
  byId("sent").scrollIntoView({ block: "nearest" });
}

async function bring(text) {
  const { cards, refused } = await act({ action: "bring", text });
  say("not-brought", refused);
  if (!cards) return;
  if (location.hash !== `#${view.fragment}`) history.pushState(null, "", `#${view.fragment}`);
  byId("pasted").value = "";
  byId("carry-on").open = false;
  toTop();
}

byId("afresh").onclick = () => act({ action: "afresh" }).then(() => nameBox.focus());
byId("correct").onclick = () => {
  isCorrecting = true;
  showPupil();
  nameBox.focus();
};
nameBox.oninput = saveName;
nameBox.onchange = () => {
  isCorrecting = false;
  if (view) act({ action: "look" });
};
byId("hand-in").onclick = () => handIn(share);
byId("download").onclick = () => handIn(download);
byId("download").hidden = !navigator.canShare;
byId("copy").onclick = () => handIn(copy);
byId("bring").onclick = () => bring(byId("pasted").value.slice(0, MOST_BYTES + 1));
byId("file").onchange = async ({ target }) => {
  const [file] = target.files;
  const text = await file?.slice(0, MOST_BYTES + 1).text().catch(() => "");
  target.value = "";
  if (file) bring(text);
};

if (!window.yahtzeeProblem) {
  watch(() => view && act({ action: "look" }));
  addEventListener("pageshow", ({ persisted }) => persisted && view && act({ action: "look" }));
  addEventListener("hashchange", open);
  open();
}
