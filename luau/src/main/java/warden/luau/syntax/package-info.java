/**
 * Luau source to a syntax tree. Types are parsed and then erased, and names are resolved to locals.
 *
 * <p>Luau strings are bytes. In this package a {@link java.lang.String} that holds a name or a
 * literal has one char for each byte (ISO 8859-1).
 */
@NullMarked
package warden.luau.syntax;

import org.jspecify.annotations.NullMarked;
