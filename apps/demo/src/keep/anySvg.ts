// A module of its own, so that the rest of the engine is not fetched with it.
export { patternToSvg } from 'lifeboard/engine'
