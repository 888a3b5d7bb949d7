// An asc transform that inlines far more than -O3 does, since Node 20 inlines no WASM call by itself.
// A kernel whose hot loops are inlined by hand gains little from it, or loses.
// The sizes are counts of expressions. Larger ones made the campaign no faster, and slower to compile.
export default class InlineCalls {
  afterCompile(module) {
    const { binaryen } = this;
    binaryen.setOptimizeLevel(3);
    binaryen.setShrinkLevel(0);
    // Sizes mean little until constants are folded.
    module.runPasses([
      "remove-unused-module-elements",
      "precompute",
      "simplify-globals-optimizing",
      "vacuum",
      "optimize-instructions",
    ]);
    binaryen.setAlwaysInlineMaxSize(60);
    binaryen.setFlexibleInlineMaxSize(400);
    binaryen.setOneCallerInlineMaxSize(2000);
    binaryen.setAllowInliningFunctionsWithLoops(true);
    module.runPasses(["inlining-optimizing"]);
  }
}
