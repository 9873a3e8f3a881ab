// What MathJax's components expect to find when they load. Nothing is fetched on demand, so there is no loader.
var global = this;
var MathJax = {
  version: "3.2.2",
  config: {},
  _: { components: { package: {}, loader: { Loader: { preLoad() {} } } } },
};
