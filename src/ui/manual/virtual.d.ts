declare module 'virtual:manual' {
  const book: import('./book').Book;
  export default book;
}
