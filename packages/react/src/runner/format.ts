/** The writers alone, for patterns that are too small to need a worker. */
export { formatPatternData } from '@engine/formats'
