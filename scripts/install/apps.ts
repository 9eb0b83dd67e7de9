import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { preview } from 'vite'
import { onTestFinished } from 'vitest'
import workspace from '../../package.json' with { type: 'json' }

export type Manager = 'npm' | 'pnpm'

export const COMMANDS: Record<Manager, string[]> = {
  npm: ['npm'],
  pnpm: ['npx', '--yes', workspace.packageManager],
}

/** What the test run and its package manager add to the environment, and a user's shell lacks. */
const NOT_A_USERS = /^(NODE_ENV|NODE_PATH|VITEST.*|TEST|npm_(package|lifecycle)_.*)$/

const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !NOT_A_USERS.test(name))),
  NEXT_TELEMETRY_DISABLED: '1',
  NO_COLOR: '1',
}

/** Runs a command to its end, and returns its output. */
export async function run(cwd: string, [command, ...args]: string[]): Promise<string> {
  try {
    return (await promisify(execFile)(command, args, { cwd, env })).stdout
  } catch (cause) {
    const { message, stdout } = cause as Error & { stdout: string }
    throw new Error(`${message}\n${stdout}`, { cause })
  }
}

export const temporaryFolder = (): string => mkdtempSync(join(tmpdir(), 'lifeboard-install-'))

/** A copy of one of the apps beside this file, with its dependencies, until the test ends. */
export async function installApp(
  template: 'vite' | 'next' | 'node' | 'search' | 'tailwind' | 'jest' | 'plain',
  manager: Manager,
  dependencies: Record<string, string>,
): Promise<string> {
  const app = temporaryFolder()
  onTestFinished(() => rmSync(app, { recursive: true }), 120_000)
  cpSync(join(import.meta.dirname, template), app, { recursive: true })
  writeFileSync(join(app, 'package.json'), JSON.stringify({ type: 'module', dependencies }))
  writeFileSync(join(app, '.npmrc'), 'allow-git=root\n')
  await run(app, [...COMMANDS[manager], 'install', '--prefer-offline'])
  return app
}

/** A tool that the app itself installed. */
export const tool = (app: string, name: string): string => join(app, 'node_modules/.bin', name)

/** Starts a server until the test ends, and returns the address that it prints. */
export function serve(app: string, [name, ...args]: string[]): Promise<string> {
  const server = spawn(tool(app, name), args, { cwd: app, env, detached: true })
  const closed = once(server, 'close')
  onTestFinished(async () => {
    // The whole group, because Next.js serves from a child process.
    if (server.pid && server.exitCode === null) process.kill(-server.pid)
    await closed
  })
  return new Promise((resolve, reject) => {
    let output = ''
    for (const stream of [server.stdout, server.stderr])
      stream.on('data', (text) => {
        const address = /(http:\/\/127\.0\.0\.1:\d+)\D/.exec((output += text))
        if (address) resolve(address[1])
      })
    closed.then(() => reject(new Error(`${name} ended early:\n${output}`)), reject)
  })
}

/** Serves a folder's files as they are until the test ends, and returns the address. */
export async function serveFolder(outDir: string): Promise<string> {
  const server = await preview({
    configFile: false,
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0 },
  })
  onTestFinished(() => server.close())
  return server.resolvedUrls?.local[0] ?? ''
}
