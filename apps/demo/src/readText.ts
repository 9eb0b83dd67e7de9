import { readPattern, type Pattern } from 'lifeboard/engine'

/** Does what `parsePattern` does, without bringing every family of rules into the page. */
export const readText = (text: string): Promise<Pattern> =>
  readPattern(new TextEncoder().encode(text), { marks: true })
