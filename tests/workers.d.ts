/** Defined by the glue that a worker imports. It loads the wasm and runs its `main`. */
declare function wasm_bindgen(options: { module_or_path: string }): Promise<unknown>;
