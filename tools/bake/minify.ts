/**
 * Names and spaces are squeezed out, but the code is not compressed: that turns a function with one caller into a closure
 * that is made on every call, which trebles the garbage of a tick. The benchmarks are built the same way.
 */
export const MINIFY = { mangle: true, compress: false } as const;
