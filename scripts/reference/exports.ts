import ts from 'typescript'
import { packages } from '../packages.ts'
import { compilerOptions } from '../typescript.ts'
import type { Item, Kind, Member } from './item.ts'

const IN_FULL =
  ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.UseAliasDefinedOutsideCurrentScope

const isOurs = (node: ts.Node): boolean => !node.getSourceFile().fileName.includes('/node_modules/')
/** The build leaves such a member out of the published types. */
const isInternal = (node: ts.Node): boolean =>
  ts.getJSDocTags(node).some(({ tagName }) => tagName.text === 'internal')

/** A node's text, less the indent that its later lines have in the source. */
function textOf(node: ts.Node): string {
  const text = node.getText()
  const indent = /\n( *).*$/.exec(text)?.[1] ?? ''
  return /[)}\]>]$/.test(text) ? text.replaceAll(`\n${indent}`, '\n') : text
}

/** Reads every export of every entry from the source, and then the other types that those name. */
export function readExports(): Item[] {
  const { entries } = packages.react
  const sources = entries.map(({ source }) => source)
  const program = ts.createProgram(sources, compilerOptions({}))
  const checker = program.getTypeChecker()
  const resolve = (symbol: ts.Symbol): ts.Symbol =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol
  const docOf = (symbol: ts.Symbol): string =>
    ts.displayPartsToString(symbol.getDocumentationComment(checker))
  const spell = (type: ts.Type): string => checker.typeToString(type, undefined, IN_FULL)

  const found = new Map<ts.Symbol, Pick<Item, 'name' | 'entries'>>()
  for (const { specifier, source } of entries) {
    const module = checker.getSymbolAtLocation(program.getSourceFile(source) as ts.SourceFile)
    for (const each of checker.getExportsOfModule(module as ts.Symbol)) {
      const before = found.get(resolve(each))?.entries ?? []
      found.set(resolve(each), { name: each.name, entries: [...before, specifier] })
    }
  }

  /** Adds the types that a piece of a declaration names. */
  function follow(node: ts.Node): void {
    if (isInternal(node)) return
    const symbol = ts.isIdentifier(node) && checker.getSymbolAtLocation(node)
    const named = symbol && resolve(symbol)
    const isType = named && named.flags & (ts.SymbolFlags.Interface | ts.SymbolFlags.TypeAlias)
    if (isType && named.declarations?.every(isOurs) && !found.has(named))
      found.set(named, { name: named.name, entries: [] })
    if (!ts.isBlock(node)) node.forEachChild(follow)
  }

  function signatureOf(signature: ts.Signature): string {
    const { parameters, type } = signature.getDeclaration()
    for (const node of [...parameters, ...(type ? [type] : [])]) follow(node)
    return checker.signatureToString(signature, undefined, IN_FULL)
  }

  function memberOf(symbol: ts.Symbol): Member[] {
    const [node] = symbol.declarations ?? []
    if (!node || !isOurs(node) || isInternal(node) || symbol.name.startsWith('#')) return []
    const [name, doc] = [symbol.name, docOf(symbol)]
    const type = checker.getTypeOfSymbol(symbol)
    const optional = symbol.flags & ts.SymbolFlags.Optional ? '?' : ''
    if (ts.isMethodSignature(node)) {
      follow(node)
      return [{ name, doc, type: node.getText().slice(node.name.getWidth()) }]
    }
    if (ts.isPropertySignature(node) && node.type) {
      follow(node.type)
      return [{ name, doc, type: `${optional}: ${textOf(node.type)}` }]
    }
    // A type that is taken from an object of defaults, as the labels are, is best told by those.
    const usual = ts.isPropertyAssignment(node)
      ? node.initializer
      : ts.isMethodDeclaration(node) && node
    const told =
      doc || (usual ? `By default, \`\` ${usual.getText().replace(/\s+/g, ' ')} \`\`` : '')
    return [{ name, doc: told, type: `${optional}: ${spell(checker.getNonNullableType(type))}` }]
  }
  const membersOf = (type: ts.Type): Member[] =>
    type.isUnion() ? [] : type.getProperties().flatMap(memberOf)

  function describe(symbol: ts.Symbol, name: string): Pick<Item, 'kind' | 'signature' | 'members'> {
    const [node] = symbol.declarations as ts.Declaration[]
    if (ts.isTypeAliasDeclaration(node)) {
      follow(node.type)
      const signature = node.getText().replace(/^export /, '')
      return {
        kind: 'type',
        signature,
        members: membersOf(checker.getDeclaredTypeOfSymbol(symbol)),
      }
    }
    if (ts.isInterfaceDeclaration(node) || ts.isClassDeclaration(node)) {
      node.heritageClauses?.forEach(follow)
      const bases =
        node.heritageClauses?.map((clause) => clause.getText().replace(/\s+/g, ' ')) ?? []
      const signature = [ts.isClassDeclaration(node) ? 'class' : 'interface', name, ...bases].join(
        ' ',
      )
      return {
        kind: 'type',
        signature,
        members: membersOf(checker.getDeclaredTypeOfSymbol(symbol)),
      }
    }
    const type = checker.getTypeOfSymbol(symbol)
    const calls = type.getCallSignatures()
    if (calls.length === 0) {
      if (ts.isVariableDeclaration(node) && node.type) follow(node.type)
      return { kind: 'constant', signature: `const ${name}: ${spell(type)}`, members: [] }
    }
    if (/^[A-Z]/.test(name)) {
      const props = calls[0].parameters.map((each) => checker.getTypeOfSymbol(each))
      const signature = props.map((each) => `props: ${spell(each)}`).join()
      return { kind: 'component', signature, members: props.flatMap(membersOf) }
    }
    const kind: Kind = /^use[A-Z]/.test(name) ? 'hook' : 'function'
    return {
      kind,
      signature: calls.map((call) => name + signatureOf(call)).join('\n'),
      members: [],
    }
  }

  // The map grows while it is read.
  const items: Item[] = []
  for (const [symbol, place] of found)
    items.push({ ...place, doc: docOf(symbol), ...describe(symbol, place.name) })
  return items
}
