import { join } from 'node:path'
import {
  Extractor,
  ExtractorConfig,
  ExtractorLogLevel,
  type IConfigFile,
} from '@microsoft/api-extractor'
import ts from 'typescript'
import tsconfig from '../tsconfig.json' with { type: 'json' }
import { root } from './packages.ts'

/** The workspace's compiler options with some replaced, all spelt as in tsconfig.json. */
export const compilerOptions = (overrides: object): ts.CompilerOptions =>
  ts.parseJsonConfigFileContent(
    { compilerOptions: { ...tsconfig.compilerOptions, ...overrides }, files: [] },
    ts.sys,
    root,
  ).options

/** Runs API Extractor on a declaration file, for the outputs that the config turns on. */
export function extract(
  packageFolder: string,
  declarations: string,
  outputs: Pick<IConfigFile, 'apiReport' | 'dtsRollup'>,
  paths: Record<string, string[]> = {},
): void {
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(packageFolder, 'package.json'),
    configObject: {
      projectFolder: packageFolder,
      mainEntryPointFilePath: declarations,
      newlineKind: 'lf',
      compiler: {
        overrideTsconfig: {
          compilerOptions: { ...tsconfig.compilerOptions, types: [], paths },
          files: [declarations],
        },
      },
      messages: { compilerMessageReporting: { default: { logLevel: ExtractorLogLevel.Error } } },
      ...outputs,
    },
  })
  const { errorCount } = Extractor.invoke(config, {
    localBuild: true,
    messageCallback: (message) => (message.handled = message.logLevel !== ExtractorLogLevel.Error),
  })
  if (errorCount > 0) throw new Error(`API Extractor could not read ${declarations}.`)
}
