import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { root } from '../packages.ts'

const SOURCE = join(root, 'packages/engine/src')
/** The further families' readers. Their steppers never come without them. */
const FAMILIES = /^rules\/(families|(?!life)\w+\/)/

function wordsOfFamilies(): string[] {
  const paths = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
  const code = (ofFamilies: boolean): string =>
    paths
      .map((path) => path.replaceAll('\\', '/'))
      .filter((path) => /(?<!\.test)\.ts$/.test(path) && FAMILIES.test(path) === ofFamilies)
      .map((path) => readFileSync(join(SOURCE, path), 'utf8'))
      .join('\n')
  const others = code(false)
  const words = code(true)
    .match(/(?<=')[\w ]{20,}(?=')/g)
    ?.filter((text) => !others.includes(text))
  if (!words?.length) throw new Error(`${FAMILIES} no longer matches the families.`)
  return words
}

const WORDS = wordsOfFamilies()

/** A phrase by which a script is seen to hold a further family. Minified code has no paths, but keeps its words. */
export const familyWordIn = (script: string): string | undefined =>
  WORDS.find((word) => script.includes(word))
