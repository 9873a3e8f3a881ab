// Runs after MathJax's components, and gives the function that turns TeX into SVG that Qt can draw.
(function () {
  "use strict";

  const parts = MathJax._;
  const roles = ["input", "weight", "output", "noise", "quiet"];
  const mostNodes = 4000;

  const macros = { tag: ["\\qquad\\text{(#1)}", 1] };
  for (const role of roles) macros[role] = ["\\class{" + role + "}{#1}", 1];

  const adaptor = parts.adaptors.liteAdaptor.liteAdaptor();
  parts.handlers.html_ts.RegisterHTMLHandler(adaptor);
  const input = new parts.input.tex_ts.TeX({
    packages: ["base", "ams", "newcommand", "configmacros", "boldsymbol", "html"],
    macros: macros,
    maxBuffer: 20000,
    maxMacros: 1000,
    formatError: (_, error) => { throw error; },
  });
  const font = new parts.output.svg.fonts.tex_ts.TeXFont();
  const output = new parts.output.svg_ts.SVG({ fontCache: "none", font: font });
  const page = parts.mathjax.mathjax.document("", { InputJax: input, OutputJax: output });

  // A few macros can unfold into millions of symbols, so they are counted as they are made.
  let nodes = 0;
  const factory = input.parseOptions.nodeFactory;
  const create = factory.create;
  factory.create = function () {
    if (++nodes > mostNodes) throw new Error("The formula is too large");
    return create.apply(this, arguments);
  };

  // \def and \label would otherwise outlive their formula.
  function forget() {
    nodes = 0;
    input.reset();
    for (const name of ["new-Command", "new-Delimiter", "new-Environment", "ams-declare-ops"])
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
    const classes = String(node.attributes["class"] || "").split(" ");
    const own = classes.find((name) => roles.includes(name));
    const names = classes.filter((name) => /^(slot|term)-\d+$/.test(name));
    const isSlot = names.some((name) => name.startsWith("slot"));
    const kind = ["path", "rect", "line", "text"].includes(node.kind) ? node.kind : "g";

    let attributes = "";
    if (node.kind === "svg") attributes = ` transform="${unnested(node)}"`;
    else for (const key of geometry.filter((each) => each in node.attributes))
      attributes += ` ${key}="${escaped(node.attributes[key])}"`;
    if (kind === "text") attributes += ' font-family="STIXGeneral" stroke="none"';
    if (kind === "line" || "data-frame" in node.attributes) attributes += ' stroke-width="50" fill="none"';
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
  return function (tex, display) {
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
  };
})();
