import { fingerprint } from './fingerprint'
import { NAME_TABLE } from './nameTable'

let names: Map<string, string> | undefined

/** The name that is listed under an apgcode, the code of a growth, or the encoding of a shape. */
export function nameOf(code: string): string | undefined {
  names ??= new Map(NAME_TABLE.split('\n').map((line) => [line.slice(0, 9), line.slice(10)]))
  return names.get(fingerprint(code))
}
