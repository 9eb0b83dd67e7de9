import * as lifeboard from 'lifeboard'
import { Fragment, isValidElement, type ReactElement, type ReactNode } from 'react'
import { Stage, type Command, type StageProps } from '../Stage'
import { enclose, givenIn, indent, literal } from './literal'

/** Looked up by identity, since a production build renames every function. */
const PUBLIC_NAMES = new Map<unknown, string>(
  Object.entries(lifeboard).map(([name, value]) => [value, name]),
)

/**
 * A whole module that renders what a story does. It is written from the story's own elements, so it
 * follows the controls, and it refuses a component that an app could not import.
 */
export function snippetOf(story: ReactElement): string {
  const imports = new Set<string>()

  function tagOf({ type }: ReactElement): string {
    if (typeof type === 'string') return type
    const name = PUBLIC_NAMES.get(type)
    if (!name) throw new Error('A story with a component of its own needs to be a recipe.')
    imports.add(name)
    return name
  }

  function linesOf(node: ReactNode): string[] {
    if (Array.isArray(node)) return node.flatMap(linesOf)
    if (node === undefined || node === null || typeof node === 'boolean') return []
    if (!isValidElement<{ children?: ReactNode }>(node))
      return [/^\w[\w ,.]*\w$/.test(String(node)) ? String(node) : `{${literal(node)}}`]
    const { children, ...props } = node.props
    if (node.type === Fragment) return linesOf(children)
    return [element(tagOf(node), givenIn(props).map(attribute), linesOf(children))]
  }

  const body: string[] = []
  const head: string[] = []
  let markup: string
  if (story.type === Stage) {
    const { options, commands, children } = story.props as StageProps
    imports.add('LifeProvider').add('useCreateBoard')
    body.push(`const board = useCreateBoard(${literal(options)})`)
    if (commands) {
      head.push("import { useEffect } from 'react'")
      body.push(effect(commands))
    }
    markup = element('LifeProvider', ['board={board}'], linesOf(children))
  } else markup = linesOf(story).join('\n')
  body.push(markup.includes('\n') ? `return (\n${indent(markup)}\n)` : `return ${markup}`)

  return [
    enclose('import { ', [...imports].sort(), " } from 'lifeboard'"),
    // The board itself needs no stylesheet.
    ...(imports.size > 1 || imports.has('LifePlayer') ? ["import 'lifeboard/styles.css'"] : []),
    ...head,
    `\nexport function Example() {\n${indent(body.join('\n'))}\n}`,
  ].join('\n')
}

function attribute([name, value]: [string, unknown]): string {
  if (value === true) return name
  const isPlainText = typeof value === 'string' && /^[^"&\n\r]*$/.test(value)
  return isPlainText ? `${name}="${value}"` : `${name}={${literal(value)}}`
}

function element(tag: string, attributes: string[], children: string[]): string {
  const end = children.length > 0 ? '>' : ' />'
  const opening = attributes.length > 0 ? enclose(`<${tag} `, attributes, end, '') : `<${tag}${end}`
  return children.length > 0 ? `${opening}\n${indent(children.join('\n'))}\n</${tag}>` : opening
}

function effect(commands: Command[]): string {
  const calls = commands.map(
    ([name, ...args]) => `await board.${name}(${args.map(literal).join(', ')})`,
  )
  const prepare = `async function prepare() {\n${indent(calls.join('\n'))}\n}`
  return `useEffect(() => {\n${indent(`${prepare}\nprepare().catch(board.report)`)}\n}, [board])`
}
