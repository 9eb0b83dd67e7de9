/**
 * Compares the built entries with their committed API reports, and wants words for all that is in the reference.
 *
 *     tsx scripts/api.ts [--write]
 */
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, dirname, join, relative } from 'node:path'
import { entries, packages, root, type Entry } from './packages.ts'
import { readReference, undocumented } from './reference/index.ts'
import { extract } from './typescript.ts'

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
    const file = join(folder, 'api', `${basename(entry.code, '.js')}.api.md`)
    if (process.argv.includes('--write')) {
      mkdirSync(dirname(file), { recursive: true })
      writeFileSync(file, report)
    } else if (!existsSync(file) || readFileSync(file, 'utf8') !== report) {
      fail(`${relative(root, file)} is out of date. Run \`pnpm update-api\`, and review the diff.`)
    }
  }
}

for (const name of undocumented(await readReference())) fail(`${name} has no doc comment.`)
