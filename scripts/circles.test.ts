import { join, relative } from 'node:path'
import ts from 'typescript'
import { expect, test } from 'vitest'
import { root } from './packages.ts'
import { compilerOptions } from './typescript.ts'

const options = compilerOptions({})

/** The project's own files that a file imports, for their types too, and on demand too. */
const importsOf = (file) =>
  ts
    .preProcessFile(ts.sys.readFile(file)!)
    .importedFiles.map(({ fileName }) => ts.resolveModuleName(fileName, file, options, ts.sys))
    .flatMap(({ resolvedModule }) => resolvedModule?.resolvedFileName ?? [])
    .filter((path) => !path.includes('node_modules'))

function circlesFrom(entries, next) {
  const [done, circles] = [new Set(), []]
  function visit(file, path) {
    if (path.includes(file)) circles.push(path.slice(path.indexOf(file)))
    else if (!done.has(file)) for (const each of next(file)) visit(each, [...path, file])
    done.add(file)
  }
  for (const entry of entries) visit(entry, [])
  return { circles, visited: done.size }
}

test('a circle is found', () => {
  const graph = { a: ['b'], b: ['c', 'd'], c: ['b'], d: [] }
  expect(circlesFrom(['a'], (file) => graph[file]).circles).toEqual([['b', 'c']])
})

test('no file of the source imports itself by way of others', () => {
  const folders = ['packages/engine/src', 'packages/react/src', 'apps/demo/src']
  const files = folders.flatMap((folder) =>
    ts.sys.readDirectory(join(root, folder), ['.ts', '.tsx'], ['**/*.test.*', '**/test']),
  )
  const { circles, visited } = circlesFrom(files, importsOf)
  expect(visited).toBeGreaterThan(400)
  expect(circles.map((circle) => circle.map((file) => relative(root, file)))).toEqual([])
})
