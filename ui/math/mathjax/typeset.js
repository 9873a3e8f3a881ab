// Turns TeX into SVG that Qt can draw. MathJax comes from its cjs folders, which hold ES5: in its ES6 classes,
// Qt's engine loses `this` inside arrow functions.
import "./before.js";
import { delimiters } from "@mathjax/mathjax-tex-font/cjs/svg/delimiters.js";
import { liteAdaptor } from "@mathjax/src/cjs/adaptors/liteAdaptor.js";
import { RegisterHTMLHandler } from "@mathjax/src/cjs/handlers/html.js";
import { TeX } from "@mathjax/src/cjs/input/tex.js";
import { Configuration } from "@mathjax/src/cjs/input/tex/Configuration.js";
import ParseMethods from "@mathjax/src/cjs/input/tex/ParseMethods.js";
import { ParseUtil } from "@mathjax/src/cjs/input/tex/ParseUtil.js";
import { CommandMap, DelimiterMap } from "@mathjax/src/cjs/input/tex/TokenMap.js";
import "@mathjax/src/cjs/input/tex/ams/AmsConfiguration.js";
import BaseMethods from "@mathjax/src/cjs/input/tex/base/BaseMethods.js";
import "@mathjax/src/cjs/input/tex/boldsymbol/BoldsymbolConfiguration.js";
import "@mathjax/src/cjs/input/tex/configmacros/ConfigMacrosConfiguration.js";
import "@mathjax/src/cjs/input/tex/fontsizev3/FontSizeV3Configuration.js";
import "@mathjax/src/cjs/input/tex/html/HtmlConfiguration.js";
import "@mathjax/src/cjs/input/tex/newcommand/NewcommandConfiguration.js";
import { mathjax } from "@mathjax/src/cjs/mathjax.js";
import { SVG } from "@mathjax/src/cjs/output/svg.js";

const roles = ["input", "weight", "output", "noise", "quiet"];
const mostNodes = 4000;
const mostCharacters = 20000;

// The font has no shape for MathJax's own \models.
const macros = { tag: ["\\qquad\\text{(#1)}", 1], models: "\u22A8" };
for (const role of roles) macros[role] = ["\\class{" + role + "}{#1}", 1];

// Decks may use these as MathJax 3 defined them.
new CommandMap("deck-macros", {
  bbFont: [BaseMethods.SetFont, "double-struck"],
  divsymbol: [BaseMethods.Macro, "\u00F7"],
  frak: [BaseMethods.SetFont, "fraktur"],
  scr: [BaseMethods.SetFont, "script"],
});
new DelimiterMap("deck-delimiters", ParseMethods.delimiter, { "\\\\": "\\" });
Configuration.create("decks", { handler: { macro: ["deck-macros"], delimiter: ["deck-delimiters"] } });

// Decks may also put something before \begin{align}, such as \small.
ParseUtil.checkEqnEnv = () => {};

// The font's second size of bracket is a hair under 1.2 em, so \big would pass over it.
for (const each of Object.values(delimiters))
  each.sizes &&= each.sizes.map((size) => Math.round(size * 100) / 100);

const adaptor = liteAdaptor();
RegisterHTMLHandler(adaptor);
const input = new TeX({
  packages: ["base", "ams", "newcommand", "configmacros", "boldsymbol", "html", "fontsizev3", "decks"],
  macros: macros,
  maxBuffer: mostCharacters,
  maxMacros: 1000,
  formatError: (_, error) => { throw error; },
});
const output = new SVG({ fontCache: "none", linebreaks: { inline: false } });
const page = mathjax.document("", { InputJax: input, OutputJax: output });

// A formula is one line with a width of its own, so \\ breaks only the rows of a table.
input.postFilters.add(({ data }) => {
  data.root.walkTree((node) => { node.attributes?.unset("linebreak"); });
});

// A stray letter among an array's columns is passed over. A huge *{n}{c} is refused before it unfolds, since
// the deadline cannot interrupt that.
const columns = input.parseOptions.columnParser;
const columnTypes = columns.columnHandler;
columns.processColumn = (state, letter) => {
  const repeats = letter === "*" ? parseInt(columns.getBraces({ ...state })) : 1;
  if (repeats * state.template.length > mostCharacters) throw new Error("The formula is too large");
  columns.columnHandler[letter]?.(state);
};

// A few macros can unfold into millions of symbols, so they are counted as they are made.
let nodes = 0;
const factory = input.parseOptions.nodeFactory;
const create = factory.create;
factory.create = function () {
  if (++nodes > mostNodes) throw new Error("The formula is too large");
  return create.apply(this, arguments);
};

// \def, \label and \newcolumntype would otherwise outlive their formula.
function forget() {
  nodes = 0;
  input.reset();
  columns.columnHandler = { ...columnTypes };
  for (const name of ["new-Command", "new-Delimiter", "new-Environment"])
    input.parseOptions.handlers.retrieve(name).map.clear();
}

const geometry = ["transform", "d", "x", "y", "width", "height", "x1", "y1", "x2", "y2", "font-size"];
const escaped = (text) => String(text).replace(/[<>&"]/g, (c) => "&#" + c.charCodeAt(0) + ";");
const numbers = (text) => String(text || 0).split(" ").map(parseFloat);

// A nested <svg> clips the middle piece of a tall bracket or a long arrow, drawn half as long again as it
// should be. Qt skips such an element, so the piece is shrunk to fit instead.
function unnested(node) {
  const [left, top, width, height] = numbers(node.attributes.viewBox);
  const tall = /scale\(1,/.test(node.children[0].attributes.transform);
  const centre = [numbers(node.attributes.x)[0] + width / 2, numbers(node.attributes.y)[0] + height / 2];
  return `translate(${centre}) scale(${tall ? [1, 1 / 1.5] : [1 / 1.5, 1]}) ` +
         `translate(${[-left - width / 2, -top - height / 2]})`;
}

// Only shapes are copied, so no link, image or style reaches Qt. "@input" stands for that role's colour.
function drawn(node, role, marked) {
  if (node.kind === "#text") return escaped(node.value);
  if ("data-hitbox" in node.attributes) return "";
  if (node.kind === "path" && !node.attributes.d) return ""; // A space, of which later Qts complain.
  const classes = String(node.attributes["class"] || "").split(" ");
  const own = classes.find((name) => roles.includes(name));
  const names = classes.filter((name) => /^(slot|term)-\d+$/.test(name));
  const isSlot = names.some((name) => name.startsWith("slot"));
  const kind = ["path", "rect", "line", "text"].includes(node.kind) ? node.kind : "g";
  const isOutline = kind === "line" || "data-frame" in node.attributes || node.attributes.fill === "none";

  let attributes = "";
  if (node.kind === "svg") attributes = ` transform="${unnested(node)}"`;
  else for (const key of geometry.filter((each) => each in node.attributes))
    attributes += ` ${key}="${escaped(node.attributes[key])}"`;
  if (kind === "text") attributes += ' font-family="STIXGeneral" stroke="none"';
  if (isOutline) attributes += ' stroke-width="50" fill="none"';
  else if (isSlot) attributes += ' fill="none" stroke="none"';
  else if (own) attributes += ` fill="@${own}" stroke="@${own}"`;

  const inside = node.children.map((child) => drawn(child, own || role, marked)).join("");
  let svg = `<${kind}${attributes}>${inside}</${kind}>`;
  for (const name of names) {
    marked[name] = own || role;
    svg = `<g id="${name}">${svg}</g>`;
  }
  return svg;
}

// Lengths are in thousandths of an em, from the left end of the baseline.
export function typeset(tex, display) {
  try {
    forget();
    const svg = page.convert(tex, { display: display }).children[0];
    if (!svg.attributes.viewBox) throw new Error("The formula has no width of its own");
    const marked = {};
    const shapes = svg.children.map((child) => drawn(child, "", marked)).join("");
    return { shapes: shapes, box: numbers(svg.attributes.viewBox), marked: marked };
  } catch (error) {
    return { error: String(error.message) };
  }
}
