/**
 * Compares the built entries with their committed API reports, and wants a doc comment on each export.
 *
 *     tsx scripts/api.ts [--write]
 */
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, dirname, join, relative } from 'node:path'
import { entries, packages, root, type Entry } from './packages.ts'
import { extract } from './typescript.ts'

const UNDOCUMENTED = /^\/\/ @public.*\(undocumented\)\n(export .*)/gm

function reportOn(folder: string, { specifier, types }: Entry): string {
  const scratch = mkdtempSync(join(tmpdir(), 'lifeboard-api-'))
  try {
    extract(folder, types, {
      apiReport: {
        enabled: true,
        reportFileName: 'entry',
        reportFolder: scratch,
        reportTempFolder: join(scratch, 'temp'),
        includeForgottenExports: true,
      },
    })
    return readFileSync(join(scratch, 'entry.api.md'), 'utf8').replace(/".*"/, `"${specifier}"`)
  } finally {
    rmSync(scratch, { recursive: true })
  }
}

function fail(message: string): void {
  console.error(message)
  process.exitCode = 1
}

/** `lifeboard/engine`, `/life` and `/catalog` are the engine's own entries, and share their reports. */
const isOriginal = (entry: Entry): boolean =>
  entries.find(({ source }) => source === entry.source) === entry

for (const { folder, entries } of Object.values(packages)) {
  for (const entry of entries.filter(isOriginal)) {
    const report = reportOn(folder, entry)
    for (const [, declaration] of report.matchAll(UNDOCUMENTED))
      fail(`An export of ${entry.specifier} has no doc comment: ${declaration}`)

    const file = join(folder, 'api', `${basename(entry.code, '.js')}.api.md`)
    if (process.argv.includes('--write')) {
      mkdirSync(dirname(file), { recursive: true })
      writeFileSync(file, report)
    } else if (!existsSync(file) || readFileSync(file, 'utf8') !== report) {
      fail(`${relative(root, file)} is out of date. Run \`pnpm update-api\`, and review the diff.`)
    }
  }
}
