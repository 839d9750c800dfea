// The catalogues agree with each other and with the code. Run it with `node --test tests/catalogues.test.js`.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { parse, Visitor } from "@fluent/syntax";
import { catalogue, languages } from "../scripts/lib/catalogues.js";
import { listFiles } from "../scripts/lib/files.js";

/** What one message or term uses. */
class Uses extends Visitor {
  given = new Set();
  printed = new Set();
  references = [];
  functions = [];
  forms = [];
  selecting = false;

  visitVariableReference({ id }) {
    this.given.add(id.name);
    if (!this.selecting) this.printed.add(id.name);
  }
  visitSelectExpression({ selector, variants }) {
    this.selecting = true;
    this.visit(selector);
    this.selecting = false;
    variants.forEach((variant) => this.visit(variant));
  }
  visitMessageReference({ id }) {
    this.references.push(id.name);
  }
  visitTermReference({ id }) {
    this.references.push(`-${id.name}`);
  }
  visitFunctionReference(call) {
    this.functions.push(call.id.name);
    if (call.id.name === "FORM") this.forms.push(call.arguments.positional[1]?.value);
    this.visit(call.arguments);
  }
}

function read(code) {
  const [messages, faults, forms] = [new Map(), [], new Set()];
  for (const entry of parse(catalogue(code), {}).body) {
    if (entry.type === "Junk") faults.push(`does not parse: ${entry.content.slice(0, 80)}`);
    if (entry.type !== "Message" && entry.type !== "Term") continue;
    const [id, uses] = [(entry.type === "Term" ? "-" : "") + entry.id.name, new Uses()];
    if (messages.has(id)) faults.push(`${id} stands twice`);
    if (!entry.value) faults.push(`${id} has no text`);
    uses.visit(entry);
    messages.set(id, uses);
    entry.attributes.forEach((form) => forms.add(form.id.name));
  }
  for (const [id, uses] of messages) {
    const unknown = [
      ...uses.references.filter((name) => !messages.has(name)),
      ...uses.functions.filter((name) => !["FORM", "COUNT", "CAPITAL"].includes(name)),
      ...uses.forms.filter((name) => !forms.has(name)),
    ];
    faults.push(...unknown.map((name) => `${id} uses ${name}, which is nowhere`));
  }
  return { messages, faults };
}

const english = read("en").messages;
const without = (all, some) => [...all].filter((item) => !some.has(item));
const none = (faults) => assert.ok(faults.length === 0, faults.join("\n"));

for (const code of languages()) {
  test(`${code} is sound, and has every message with the same arguments`, () => {
    const { messages, faults } = read(code);
    const isMessage = (id) => !id.startsWith("-");
    faults.push(...without(english.keys(), messages).filter(isMessage).map((id) => `${id} is missing`));
    for (const [id, uses] of [...messages].filter(([id]) => isMessage(id))) {
      const model = english.get(id);
      if (!model) faults.push(`${id} is not in English`);
      faults.push(...without(uses.given, model?.given ?? uses.given).map((name) => `${id} is not given $${name}`));
      // A language may do without an argument on which English only selects, as Japanese has no plural.
      faults.push(...without(model?.printed ?? [], uses.given).map((name) => `${id} leaves out $${name}`));
    }
    none(faults);
  });
}

const sources = listFiles("src")
  .filter((path) => path.endsWith(".rs") && path !== "engine/text/tests.rs")
  .map((path) => [path, readFileSync(`src/${path}`, "utf8").replace(/^\s*\/\/.*$/gm, "")]);

/** The names in `, a, b = f(x, y))`, which is the rest of a macro's call. */
function argumentNames(rest) {
  const [names, pieces] = [new Set(), /"(?:[^"\\]|\\.)*"|'.'|,\s*([a-z_]\w*)(?=\s*(?:=[^=]|[,)]))|[()[\]{}]/gs];
  let depth = 0;
  for (const [piece, name] of rest.matchAll(pieces)) {
    if (name && depth === 0) names.add(name);
    depth += "([{".includes(piece) - ")]}".includes(piece);
    if (depth < 0) break;
  }
  return names;
}

test("each message that the code names is in English, and is given its arguments", () => {
  const faults = [];
  for (const [path, source] of sources) {
    for (const call of source.matchAll(/\b(?:msg!|t!|refuse!|Key)\(\s*"((?:[^"\\]|\\.)*)"/g)) {
      const [id, given] = [call[1], argumentNames(source.slice(call.index + call[0].length))];
      const wanted = english.get(id)?.given;
      if (!wanted) faults.push(`${path}: no message ${id}`);
      faults.push(...without(wanted ?? [], given).map((name) => `${path}: ${id} needs $${name}`));
      faults.push(...without(given, wanted ?? given).map((name) => `${path}: ${id} has no use for $${name}`));
    }
  }
  none(faults);
});

test("each message is used", () => {
  const code = [...sources.map(([, source]) => source), readFileSync("index.html", "utf8")].join("\n");
  const named = new Set([...code.matchAll(/(?<=")[a-z][\w-]*(?=")/g)].map(([id]) => id));
  english.forEach((uses) => uses.references.forEach((id) => named.add(id)));
  // A family of ids is made by a template, as in format!("technique-{id}").
  const templates = [...code.matchAll(/format!\("([a-z][a-z-]*-\{\w*\}[a-z{}_-]*)"/g)];
  const families = templates.map(([, template]) => new RegExp(`^${template.replace(/\{\w*\}/g, ".+")}$`));
  none(without(english.keys(), named).filter((id) => !families.some((family) => family.test(id))));
});

test("each language has its folder and its line", () => {
  const lines = readFileSync("src/engine/text/language.rs", "utf8").matchAll(/code: "([^"]+)"/g);
  assert.deepEqual([...lines].map(([, code]) => code).sort(), languages());
});
