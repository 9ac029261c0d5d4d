// A plugin for esbuild, which bundles PyScript from its source without the parts that go unused.

// What the game leaves out of PyScript, with the module that stands in for each part.
const LEFT_OUT = [
  // Editors, terminals, workers and parsers, which would be downloaded unused.
  [/@pyscript.core.src.plugins(.codemirror|.donkey)?\.js$/, "export default {}"],
  [
    /polyscript.esm.(worker.xworker|interpreter.pyodide_graph|3rd-party.\w+)\.js$/,
    "export default {}",
  ],
  // Its Python package, which it would write out and compile at every start: ours is compiled.
  [/@pyscript.core.src.stdlib\.js$/, 'export const stdlib = "", optional = ""'],
  // Its stores of packages and files, without which it also starts where IndexedDB is blocked.
  [/idb-map.(index|sync)\.js$/, "export default class { sync() {} close() {} }"],
];

export const leanPyScript = {
  name: "lean-pyscript",
  setup({ onLoad, onEnd }) {
    const unmet = new Set(LEFT_OUT.map(([filter]) => filter));
    for (const [filter, contents] of LEFT_OUT) {
      onLoad({ filter }, () => (unmet.delete(filter), { contents }));
    }
    onEnd(() => {
      if (unmet.size) throw new Error(`lean-pyscript no longer applies: no file is ${[...unmet]}`);
    });
  },
};
