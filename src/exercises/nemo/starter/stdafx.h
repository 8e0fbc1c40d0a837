// Empty. Files that were made in Visual Studio include it.
