export { FullRunner } from '../runner/fullRunner'
// With these, bundlers keep each of the two in one file, and do not split off the parts that are shared.
export { createEditor, createStepping } from './editor'
