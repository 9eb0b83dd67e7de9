import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'
import { root } from './packages.ts'

/** Runs Vitest, for no test, on a machine that has no browser. */
const runBare = (env) =>
  promisify(execFile)(
    process.execPath,
    ['node_modules/vitest/vitest.mjs', 'run', '--project=engine', '--passWithNoTests', 'no-such'],
    { cwd: root, env: { PATH: '', CHROME_BIN: 'none', ...env } },
  )

test('a run says what it skipped for want of each browser', { tags: 'slow' }, async () => {
  const { stderr } = await runBare({})
  expect(stderr).toMatch(/CHROMIUM WAS NOT FOUND[^]*every story[^]*apt-get install chromium/)
  expect(stderr).toMatch(/FIREFOX WAS NOT FOUND.*\n.*browsers\.test\.ts.*\n.*firefox-esr/)
  expect(stderr).toMatch(/WEBKIT WAS NOT FOUND.*\n.*browsers\.test\.ts.*\n.*webkit2gtk-driver/)
})

test('a run fails without a browser that is required', { tags: 'slow' }, async () => {
  await expect(runBare({ REQUIRE_WEBKIT: '1' })).rejects.toThrow('WebKit was not found')
})
