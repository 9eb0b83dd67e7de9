/**
 * A git URL installs the repository's root, which npm builds through `prepare`. pnpm runs `prepare`
 * on every install of the workspace too, so there it does nothing, and `prepack` does the building.
 */
import { existsSync } from 'node:fs'

if (!existsSync('node_modules/.pnpm')) await import('./build.ts')
