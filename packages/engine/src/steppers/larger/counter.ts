import type { ByteKernel } from '../bytes/kernel'

/** The part of a kernel that counts neighbours and steps cells, in SIMD or in plain JavaScript. */
export type Counter = Pick<ByteKernel, 'stepTorus' | 'window' | 'step'>
