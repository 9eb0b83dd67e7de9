export default { build: { rolldownOptions: { input: ['index.html', 'search.html'] } } }
