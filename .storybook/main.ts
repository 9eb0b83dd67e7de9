import type { StorybookConfig } from '@storybook/react-vite'
import { mergeConfig } from 'vite'
import { sourceAliases } from '../scripts/aliases.ts'
import { referencePlugin } from '../scripts/reference/index.ts'

export default {
  framework: '@storybook/react-vite',
  stories: ['../packages/react/{src,stories}/**/*.@(mdx|stories.tsx)', './reference/*.mdx'],
  // Storybook knows the tab's icon by the first name, and links to it by the second.
  staticDirs: ['/favicon.svg', '/icon.svg'].map((to) => ({
    from: '../apps/demo/public/icon.svg',
    to,
  })),
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y', '@storybook/addon-vitest'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { backgrounds: false, sidebarOnboardingChecklist: false },
  typescript: {
    // Only the compiler can follow the board's props into the engine's types.
    reactDocgen: process.env.VITEST ? false : 'react-docgen-typescript',
    reactDocgenTypescriptOptions: {
      include: ['packages/react/src/**/*.tsx'],
      shouldExtractLiteralValuesFromEnum: true,
      shouldRemoveUndefinedFromOptional: true,
    },
  },
  viteFinal: (config) =>
    mergeConfig(config, {
      plugins: [referencePlugin],
      resolve: { alias: sourceAliases },
      build: { rolldownOptions: { checks: { moduleLevelDirective: false } } },
    }),
} satisfies StorybookConfig
