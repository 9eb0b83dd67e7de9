import { ESLint } from 'eslint'
import { expect, test } from 'vitest'

const eslint = new ESLint()

async function complaints(file, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath: `packages/${file}` })
  return messages
    .filter(({ ruleId }) => ruleId === 'lifeboard/layers')
    .map(({ message }) => message)
}

test.each([
  ['react/src/board/editing/a.ts', "export * from '../store/state'", []],
  ['react/src/board/store/a.ts', "export type * from '../editing/commit'", [/lies below/]],
  ['react/src/board/store/a.ts', "export type A = import('../board').Board", [/lies below/]],
  ['react/src/runner/a.ts', "import '../board/store/state'", [/lies below/]],
  ['react/src/render/a.ts', "import '@engine/pattern'", []],
  ['react/src/render/a.ts', "import '@engine/pattern/tree'", [/Enter the engine/]],
  ['react/src/render/a.ts', "import '../../../engine/src/limits'", [/none of/]],
  ['react/src/render/a.ts', "await import('./pen')", [/loads later/]],
  ['engine/src/topology/a.ts', "import type { Pattern } from '../pattern/pattern'", [/lies below/]],
  ['engine/src/loose.ts', '', [/none of/]],
])('in %s, %j', async (file, code, expected) => {
  expect(await complaints(file, code)).toEqual(
    expected.map((words) => expect.stringMatching(words)),
  )
})
