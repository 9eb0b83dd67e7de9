import { posix, relative, resolve, sep } from 'node:path'

const packages = resolve(import.meta.dirname, '../packages')

/** Each package's parts, lowest first. A file belongs to the first part that its path begins with. */
const PARTS = {
  engine:
    'errors download limits topology pattern rules formats pictures steppers lexicon analysis search catalog universe createUniverse encoders life index',
  react:
    'runner search script formats board/core board/full load board scriptPlayer render input backdrop components server controls player styles element index',
}

/** The component's only ways into the engine. */
const ENGINE_ENTRIES =
  'errors download limits topology pattern rules formats pictures steppers lexicon analysis search catalog'
/** The only files of each package that may fetch code. */
const LOADERS = { engine: ['rules/familiesFor.ts', 'formats/readPattern.ts'], react: ['load.ts'] }

/** A lint rule that keeps imports, of types too, running downward, so that no two parts import each other. */
export const layers = {
  create(context) {
    const [name, , ...folders] = relative(packages, context.filename).split(sep)
    const file = folders.join('/')
    const parts = PARTS[name].split(' ')
    const rankOf = (path) => parts.findIndex((part) => new RegExp(`^${part}($|[./?])`).test(path))

    function fault(specifier) {
      if (specifier.startsWith('@engine/') || specifier.startsWith('@lifeboard/engine')) {
        const entries = ENGINE_ENTRIES.split(' ').map((entry) => `@engine/${entry}`)
        return !entries.includes(specifier) && `Enter the engine by one of ${entries.join(', ')}.`
      }
      if (!specifier.startsWith('.')) return false
      const rank = rankOf(posix.join(posix.dirname(file), specifier))
      if (rank < 0) return `${specifier} is in none of this package's parts.`
      return (
        rank > rankOf(file) &&
        `${parts[rankOf(file)]} lies below ${parts[rank]}, and may not import it.`
      )
    }

    function check(node) {
      const specifier = (node.source ?? node.argument?.literal)?.value
      const message =
        node.type === 'ImportExpression'
          ? !LOADERS[name].includes(file) &&
            `What loads later is listed in ${LOADERS[name].join(' and ')}.`
          : specifier && fault(specifier)
      if (message) context.report({ node, message })
    }

    return {
      Program(node) {
        if (rankOf(file) < 0)
          context.report({ node, message: 'This file is in none of the parts.' })
      },
      'ImportDeclaration, ImportExpression, TSImportType, ExportNamedDeclaration, ExportAllDeclaration':
        check,
    }
  },
}
