/* The other files of a program. The toolchain says which it needs, so no other file can fail it.
 *
 * What the code names in an #include or an import is only laid beside it, and is read if the
 * compiler or Python gets that far. A file is compiled only after a build has failed for want of a
 * name that the file defines. Headers lie flat in the build folder, and an #include is changed to
 * match where it has to be. Python's modules keep their places. */
#ifndef COMPANIONS_H
#define COMPANIONS_H

#include "build.h"

/* neighbours.c */

/* The name of what a file's neighbour calls `path`; NULL if that lies outside the work. */
const char *name_beside(const char *name, const char *path);
/* Adds a file or a folder of the shared folder, unless it is behind a link. */
void add_shared(Work *work, const char *name);
/* Adds all there that a linker or javac may ask for. */
void add_shared_neighbours(Work *work, const Source *source);
/* False for a file that may be someone else's; the source may then get a doubt. */
bool may_use(const Work *work, WorkFile *file, Source *source);

/* named.c */

/* The file, with all that it names laid beside it. */
Source source_of(Work *work, WorkFile *file, Language *language);
/* For the files from this one on, and for those that this adds. */
void offer_what_is_named(Work *work, Source *source, size_t first);
/* Any folder of one person's work will do, since a project may tell the compiler to look there.
 * `written` is the name with its quotes or brackets. False if there is no such header. */
bool offer_header(Work *work, Source *source, size_t user, const char *wanted, const char *written);
void take_copy(Source *source, WorkFile *file, const char *copy, bool is_compiled);
const SourceFile *copy_of(const Source *source, const WorkFile *file, bool is_compiled);
/* Of those that would serve, the one nearest to a place; or NULL. If one of all the rivals is as
 * near and differs from it, the source gets a doubt. The work's preferred file settles both. */
WorkFile *choose_file(const Work *work, Work serving, Work rivals, const char *place,
                      Source *source);

#endif
