import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { root } from './packages.ts'

const enginesOf = (folder) =>
  JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8')).engines
const within = (folder) => readdirSync(join(root, folder)).map((name) => `${folder}/${name}`)

test.each(['.', ...within('packages'), ...within('apps')])(
  '%s admits just the versions of Node on which its build tool runs',
  (folder) => expect(enginesOf(folder)).toEqual(enginesOf('node_modules/vite')),
)
