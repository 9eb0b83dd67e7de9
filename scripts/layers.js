import { posix, relative, resolve, sep } from 'node:path'

const packages = resolve(import.meta.dirname, '../packages')

/** Each package's parts, lowest first. A file belongs to the first part that its path begins with. */
const PARTS = {
  engine:
    'errors download limits topology pattern rules formats pictures steppers analysis catalog universe createUniverse life index',
  react: [
    'runner',
    'board/options board/store board/camera board/document board/history board/playback board/editing',
    'board script render input backdrop components controls index',
  ].join(' '),
}

/** The component's only ways into the engine. */
const ENGINE_ENTRIES =
  'errors download limits topology pattern rules formats pictures steppers analysis catalog'
const ON_DEMAND = [
  'board/onDemand.ts',
  'board/onDemandForJobs.ts',
  'components/onDemand.ts',
  'rules/familiesFor.ts',
]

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
      const misplaced = node.type === 'ImportExpression' && !ON_DEMAND.includes(file)
      const message = misplaced
        ? `What loads later is listed in ${ON_DEMAND.join(', ')}.`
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
