import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'

const START_MS = 90_000

export const temporaryHome = (): string => mkdtempSync(join(tmpdir(), 'lifeboard-browser-'))

/**
 * Starts a program in a home folder of its own, and tries to connect until that works. Returns the
 * connection, and a function that ends the program with all that it started, and removes the folder.
 */
export async function startProgram<Connection>(
  [command, ...args]: string[],
  env: { HOME: string; [name: string]: string },
  connect: () => Promise<Connection>,
): Promise<[Connection, stop: () => Promise<void>]> {
  const program = spawn(command, args, {
    env: { PATH: process.env.PATH, TMPDIR: env.HOME, ...env },
    stdio: ['ignore', 'ignore', 'pipe'],
    detached: true,
  })
  let output = ''
  program.stderr.on('data', (text) => (output += text))
  const closed = once(program, 'close')
  const isRunning = (): boolean => program.exitCode === null && program.signalCode === null
  const end = (): unknown => program.pid && isRunning() && process.kill(-program.pid)
  // Ctrl+C in the terminal does not reach a group of its own.
  const interrupt = (): void => void (end(), process.kill(process.pid, 'SIGINT'))
  process.once('exit', end).once('SIGINT', interrupt)

  async function stop(): Promise<void> {
    process.off('exit', end).off('SIGINT', interrupt)
    end()
    await closed
    rmSync(env.HOME, { recursive: true, force: true, maxRetries: 5 })
  }

  for (const deadline = Date.now() + START_MS; ; await sleep(100)) {
    try {
      return [await connect(), stop]
    } catch (cause) {
      if (isRunning() && Date.now() < deadline) continue
      await stop()
      throw new Error(`${command} did not start.\n${output}`, { cause })
    }
  }
}
