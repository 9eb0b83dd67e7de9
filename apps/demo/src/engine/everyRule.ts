// Importing the entry itself on demand would also bring its functions that the demo never calls.
export {
  createPattern,
  createUniverse,
  formatPattern,
  identify,
  parsePattern,
  patternToSvg,
  statePalette,
} from 'lifeboard/engine'
