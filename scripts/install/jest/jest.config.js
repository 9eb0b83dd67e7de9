export default {
  testEnvironment: 'jsdom',
  transformIgnorePatterns: ['/node_modules/(?!\\.pnpm|lifeboard|@exodus|@zip)'],
  moduleNameMapper: { '\\.css$': '<rootDir>/empty.cjs', 'zip-core-reader': '@zip.js/zip.js' },
}
