// A command's options, as the server declares them, to controls; and their values to the flags that say the same.

import { button, entry, field, fill, h, menu, picker, tick, wordsOf } from "./dom.js";
import { store, upload } from "./store.js";

const quoted = (word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\"'\"'")}'`);
const isSet = (value) => value != null && value !== "";

// Those that apply to this game and, in an export, to the target that is chosen.
export const optionsOf = (command, values = {}) => store.catalogue.forms[command].filter(({ needs, helps }) =>
  (!needs || store.state.game.components.some(({ traits }) => traits.includes(needs)))
  && (!Object.keys(helps).length || values.to in helps));

// Only the values that apply, and that differ from what the command would do anyway.
export const settingsOf = (command, values) => Object.fromEntries(optionsOf(command, values)
  .filter((option) => isSet(values[option.name]) && values[option.name] !== option.default)
  .map(({ name }) => [name, values[name]]));

export const flagsOf = (command, values) => Object.entries(settingsOf(command, values)).map(([key, value]) => {
  const { flag } = store.catalogue.forms[command].find(({ name }) => name === key);
  return value === true ? flag : value === false ? flag.replace("--", "--no-") : `${flag} ${quoted(value)}`;
});

// A finding about an option is said after the label of its control.
export function sentenceOf(command, { option, message }) {
  const label = store.catalogue.forms[command]?.find(({ name }) => name === option)?.label;
  return label ? `${label}: ${message}` : message;
}

function uploader({ name, label }, value, change) {
  const said = h("small", {}, value || "None chosen");
  const take = ([file]) => upload(file, name).then((added) => change(added.file), (fault) => { said.textContent = wordsOf(fault); });
  return h("div", { class: "field" }, h("span", {}, label),
    h("div", { class: "row" }, picker("Choose the earlier PDF", { accept: ".pdf,.json" }, take), said,
      value && button("Forget it", () => change(""), { class: "small" })));
}

function control(option, value, change) {
  const { name, control: sort, choices, default: usual } = option;
  if (sort === "text") return entry(name, value ?? "", change, option.example);
  if (sort === "switch" && usual !== null) return tick(name, value ?? usual, change);
  if (sort === "switch") {
    return menu(name, [["", "As usual"], ["true", "Yes"], ["false", "No"]], String(value ?? ""), (said) => change(said ? said === "true" : null));
  }
  const listed = choices.filter(([, label]) => label !== option.example);
  return menu(name, option.is_required || usual ? listed : [["", option.example || "As usual"], ...listed], value || usual || "", change);
}

// The options in `panel` are shown at once. With `hasMore`, the less usual ones follow, folded away.
const unfolded = new Set();
export function form(command, panel, values, change, hasMore = true) {
  const fields = (own) => optionsOf(command, values).filter((option) => option.panel === own).map((option) => {
    const set = (value) => change(option.name, value);
    if (option.control === "upload") return uploader(option, values[option.name], set);
    const help = (option.helps[values.to] ?? option.help).replaceAll("`", "");
    const node = field(option.label, control(option, values[option.name], set), option.control !== "menu" && help[0].toUpperCase() + help.slice(1));
    node.dataset.option = option.name;
    return node;
  });
  const more = h("div", {}, unfolded.has(command) && fields("more"));
  const ontoggle = ({ target: { open } }) => {
    if (open !== unfolded.has(command)) fill(more, open && fields("more"));
    unfolded[open ? "add" : "delete"](command);
  };
  return [...fields(panel), hasMore && h("details", { class: "more", open: unfolded.has(command), ontoggle },
    h("summary", { "data-key": `more ${command}` }, "More options"), more)].filter(Boolean);
}
