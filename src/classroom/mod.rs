//! Pages for the classroom: the lesson and the kit to print.
