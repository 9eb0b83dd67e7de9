import tailwind4 from '@tailwindcss/vite'
import tailwind3 from 'tailwind3'

// The mode is a version of Tailwind and its stylesheet's place, such as '4-first'.
export default ({ mode }) => {
  const [version, place] = mode.split('-')
  const sheets = [`/tailwind${version}.css`, 'lifeboard/styles.css']
  const [first, second] = place === 'first' ? sheets : sheets.reverse()
  return {
    resolve: { alias: { 'first.css': first, 'second.css': second } },
    ...(version === '4'
      ? { plugins: [tailwind4()] }
      : {
          css: {
            postcss: { plugins: [tailwind3({ content: ['*.{html,jsx}'], darkMode: 'class' })] },
          },
        }),
  }
}
