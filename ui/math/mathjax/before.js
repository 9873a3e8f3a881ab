// The built-in that MathJax needs and Qt's script engine lacks.
Object.hasOwn = (object, key) => Object.prototype.hasOwnProperty.call(object, key);
