import { runnerImport, type Plugin } from 'vite'
import type * as colors from '../../packages/react/src/render/colors.ts'
import { sourceAliases } from '../aliases.ts'
import { packages } from '../packages.ts'
import { readExports } from './exports.ts'
import type { Item } from './item.ts'
import { readStyles } from './styles.ts'

/** Every public name, as the source has it now. */
export async function readReference(): Promise<Item[]> {
  // The canvas spells its variables as it runs.
  const { module } = await runnerImport<typeof colors>(
    `${packages.react.folder}/src/render/colors.ts`,
    { resolve: { alias: sourceAliases } },
  )
  const boardColors = module.COLOR_NAMES.map((name) => module.cssColor(name))
  return [...readExports(), ...readStyles(boardColors)]
}

/** The names of the items and members that nothing describes. */
export const undocumented = (items: Item[]): string[] =>
  items.flatMap(({ name, doc, members }) => [
    ...(doc ? [] : [name]),
    ...members.filter((member) => !member.doc).map((member) => `${name}.${member.name}`),
  ])

const MODULE = 'virtual:reference'

/** Gives the Storybook the reference as a module. */
export const referencePlugin: Plugin = {
  name: 'reference',
  resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
  load: async (id) =>
    id === `\0${MODULE}` ? `export default ${JSON.stringify(await readReference())}` : undefined,
}
