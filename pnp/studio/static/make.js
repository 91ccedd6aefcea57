// Downloads: the PDF, a cutter's files, patterns, reprints and exports; and the command that would make each.

import { $, button, fill, h, toast, wordsOf } from "./dom.js";
import { flagsOf, form, sentenceOf, settingsOf } from "./forms.js";
import { complain, get, listen, post, settled, store } from "./store.js";

const nothingChosen = (source) => ({ source, laser: {}, woodburn: {}, reprint: {}, export: {}, papers: {} });
let chosen = nothingChosen();
const paper = () => store.choices.printing.paper ?? store.catalogue.paper;
const printing = () => ({ ...store.choices.printing, paper: paper() });

// A form takes the paper under Printing when that changes, and otherwise keeps its own.
function withPaper(command) {
  if (chosen.papers[command] !== paper()) chosen[command].paper = chosen.papers[command] = paper();
  return chosen[command];
}

// A line may break between words, but not at a flag's hyphens.
const commandFor = (command, values) => ["pnp", command, store.state.arguments, ...flagsOf(command, values)]
  .join(" ").split(/( )/).map((word) => (word === " " ? word : h("span", {}, word)));

export async function download(command, settings = {}) {
  await settled();
  const made = await post("make", { command, settings });
  if (made.address) h("a", { href: made.address, download: made.name }).click();
  const said = (made.findings ?? []).map((finding) => sentenceOf(command, finding));
  if (said.length > 4) said.splice(3, Infinity, `And ${said.length - 3} more, which the command prints.`);
  toast([made.name ? `Made ${made.name}.` : "There is nothing to print.", ...said, ...(made.advice ?? [])].join("\n"));
  return made;
}

// Another form may have been opened while the job ran, and that one stays.
function finish({ reprint }, pressed) {
  const dialog = $("maker");
  if (!reprint?.take_out.length) return dialog.contains(pressed) && dialog.close();
  fill(dialog, h("h2", { id: "maker-title" }, "Take these out of the old set"),
    h("ul", { class: "stacks" }, reprint.take_out.map(({ copies, component, name }) => h("li", {}, `${copies} × ${name} `, h("small", {}, component)))),
    h("div", { class: "row" }, button("Close", () => dialog.close(), { class: "primary" })));
  if (!dialog.open) dialog.showModal();
  dialog.querySelector("button").focus();
}

// The button shows how far it has got, and keeps the keyboard.
function maker(label, command, settings, failed, attributes = {}) {
  return button(label, async ({ currentTarget: node }) => {
    if (node.ariaBusy === "true") return;
    node.ariaBusy = true;
    const bar = h("progress", { "aria-label": "Progress" });
    node.replaceChildren("Making it…", bar);
    const timer = setInterval(async () => {
      const [stage, done, total] = await get("progress").catch(() => []);
      if (total && node.ariaBusy === "true") [node.firstChild.data, bar.value] = [`${stage}…`, done / total];
    }, 400);
    await download(command, settingsOf(command, settings())).then((made) => finish(made, node), failed);
    clearInterval(timer);
    node.ariaBusy = false;
    node.textContent = node.dataset.label ?? label;
  }, attributes);
}

// `fields` is given a function that keeps one value in `own`.
function ask(title, hint, command, own, settings, fields) {
  const dialog = $("maker");
  const fault = h("p", { class: "fault", role: "alert", hidden: true });
  const [code, controls] = [h("code", { "aria-label": "The same as a command" }), h("div", { class: "controls" })];
  // Hiding it only when a field is left would move a button that is being pressed.
  controls.oninput = () => { fault.hidden = true; };
  const draw = () => fill(controls, fields(change));
  function change(name, value) {
    own[name] = value;
    fill(code, commandFor(command, settings()));
    // Only these change which controls there are, and a redraw would lose a click that is on its way.
    if (name === "to" || name === "since") draw();
  }
  const failed = (error) => {
    fault.hidden = false;
    fault.textContent = wordsOf(error);
    controls.querySelector(`[data-option="${CSS.escape(error.option ?? "")}"] :is(input, select)`)?.focus();
  };
  fill(dialog, h("h2", { id: "maker-title" }, title), h("p", { class: "hint" }, hint), controls, code, fault,
    h("div", { class: "row" }, button("Close", () => dialog.close()), maker("Download", command, settings, failed, { class: "primary" })));
  draw();
  fill(code, commandFor(command, settings()));
  dialog.showModal();
}

function laser() {
  const own = withPaper("laser");
  ask("Files for a cutter", "For a laser, the board, tokens and tiles. For a Cricut or a Silhouette, everything that fits, to print and then cut.",
    "laser", own, () => own, (change) => form("laser", "main", own, change));
}

function woodburn() {
  const own = withPaper("woodburn");
  ask("Patterns to burn by hand", "The board, tokens and tiles as lines, to trace or to iron on.",
    "woodburn", own, () => own, (change) => form("woodburn", "main", own, change));
}

function reprint() {
  const own = chosen.reprint;
  ask("Reprint a few pieces", "Give the PDF that you printed last, for only what has changed since. Or pick pieces, to replace lost ones.",
    "build", own, () => ({ ...printing(), ...own, ...(own.labels && { paper: null, stickers: null }) }),
    (change) => form("build", "reprint", own, change, false));
}

function exports() {
  const own = chosen.export;
  own.to ??= store.catalogue.forms.export.find(({ name }) => name === "to").choices[0][0];
  ask("Play online, or order it", "Pictures at the sizes that each service asks for.",
    "export", own, () => own, (change) => form("export", "main", own, change));
}

// An unfinished game can still be printed, with its gaps marked. A draft mends no option and no rule.
function offerDraft(fault) {
  const { error, report } = store.state;
  if (fault.status !== 400 || fault.option || error || report?.ok === false) return complain(fault);
  ask("The PDF was not made", wordsOf(fault), "build", {}, () => ({ ...printing(), draft: true }),
    () => h("p", {}, "A draft has placeholders for missing pictures, and marks text that does not fit."));
}

const command = h("code", { "aria-label": "The same as a command" });
const pdf = maker("Download the PDF", "build", printing, offerDraft, { class: "primary" });
fill($("make"),
  pdf,
  button("Laser files…", laser),
  button("Woodburning…", woodburn),
  button("Reprint…", reprint),
  button("Export…", exports),
  command);

listen((state) => {
  // A form may name components and files that another game does not have.
  if (state.source !== chosen.source) chosen = nothingChosen(state.source);
  $("make").hidden = !state.game;
  if (!state.game) return;
  fill(command, commandFor("build", printing()));
  pdf.dataset.label = /svg|png/i.test(printing().format ?? "") ? "Download the pages" : "Download the PDF";
  if (pdf.ariaBusy !== "true") pdf.textContent = pdf.dataset.label;
});
