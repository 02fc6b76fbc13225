/// Measures text, symbols and pictures for views, which know nothing of fonts or files.
package protocol Typesetter: AnyObject {}
