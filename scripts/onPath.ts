import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

/** The first program on the PATH that has one of these names. */
export const onPath = (...names: string[]): string | undefined =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync)
