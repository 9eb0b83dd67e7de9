import { join, resolve } from 'node:path'
import engine from '../packages/engine/package.json' with { type: 'json' }
import react from '../packages/react/package.json' with { type: 'json' }
import tsconfig from '../tsconfig.json' with { type: 'json' }

export const root = resolve(import.meta.dirname, '..')

/** A published module. package.json says where it is built, and tsconfig.json where its source is. */
export interface Entry {
  specifier: string
  source: string
  code: string
  types: string
}

export interface Package {
  folder: string
  dist: string
  entries: Entry[]
  /** The sources of the modules that no entry imports: those of package.json's `imports`, and Node's worker. */
  inner: string[]
  /** The packages that are installed beside it, and so are not built in. */
  external: string[]
  /** Pairs of a source and its place in `dist`. */
  stylesheets: [string, string][]
}

interface Manifest {
  name: string
  exports: Record<string, string | { types: string; default: string }>
  imports?: Record<string, Record<string, string>>
  dependencies: Record<string, string>
  peerDependencies?: Record<string, string>
}

const paths: Record<string, string[]> = tsconfig.compilerOptions.paths

function describe(folderName: string, manifest: Manifest, workers: string[] = []): Package {
  const { name, exports, imports = {}, dependencies, peerDependencies } = manifest
  const folder = join(root, 'packages', folderName)
  const inner = [...new Set(Object.values(imports).flatMap(Object.values))].map((target: string) =>
    join(folder, target.replace(`dist/${folderName}`, 'src').replace(/\.js$/, '.ts')),
  )
  const result: Package = {
    folder,
    dist: join(folder, 'dist'),
    entries: [],
    inner: [...inner, ...workers.map((source) => join(folder, source))],
    external: Object.keys({ ...dependencies, ...peerDependencies }),
    stylesheets: [],
  }
  for (const [subpath, target] of Object.entries(exports)) {
    const specifier = name + subpath.slice(1)
    const source = join(root, paths[specifier][0])
    if (typeof target === 'string') result.stylesheets.push([source, join(folder, target)])
    else {
      const [code, types] = [join(folder, target.default), join(folder, target.types)]
      result.entries.push({ specifier, source, code, types })
    }
  }
  return result
}

export const packages = {
  engine: describe('engine', engine),
  react: describe('react', react, ['src/search/nodeWorker.ts']),
}

export const entries: Entry[] = Object.values(packages).flatMap((each) => each.entries)

/** The one entry that is bundled whole, for a page with no bundler. */
export const element = entries.find(({ specifier }) => specifier === 'lifeboard/element') as Entry
