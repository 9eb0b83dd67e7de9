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
  ['react/src/board/full/a.ts', "export * from '../core/core'", []],
  ['react/src/board/core/a.ts', "export type * from '../full/full'", [/lies below/]],
  ['react/src/board/core/a.ts', "export type A = import('../board').Board", [/lies below/]],
  ['react/src/runner/a.ts', "import '../board/core/core'", [/lies below/]],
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
