insert into input_files (source)
select $source
except
select source from input_files;
