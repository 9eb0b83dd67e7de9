import { assemble, V128 } from './wasm'

export type KernelKind = 'simd' | 'plain'

let active: KernelKind | undefined

/** Which kernel steps cells here. It asks once, since a page reports every refusal to compile. */
export function activeKernel(): KernelKind {
  if (active) return active
  try {
    const probe = assemble([{ name: '', parameters: 0, body: (local) => (local(V128), []) }])
    new WebAssembly.Module(probe)
    return (active = 'simd')
  } catch {
    return (active = 'plain')
  }
}
